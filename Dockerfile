FROM python:3.11-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir -c constraints.txt ".[postgres]" \
    && useradd --create-home theorycraft \
    && install -d -o theorycraft /data

USER theorycraft
WORKDIR /data
ENV THEORYCRAFT_HOME=/data HF_HOME=/data/models
VOLUME /data
ENTRYPOINT ["theorycraft"]
CMD ["run"]
