services:
  bot:
    build: .
    env_file: .env
    environment:
      THEORYCRAFT_HOME: /data
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
