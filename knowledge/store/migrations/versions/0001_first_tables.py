"""Works and their versions, documents, offers and the outbox."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "works",
        Column("id", String, primary_key=True),
        Column("kind", String, nullable=False),
        Column("server", String, nullable=False),
        Column("owner", String, nullable=False),
        Column("name", String, nullable=False),
        Column("private", Boolean, nullable=False),
        Column("version", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Index("works_by_owner", "owner", "kind", "updated"),
        Index("works_by_server", "server", "kind"),
    )
    op.create_table(
        "versions",
        Column("work", String, ForeignKey("works.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("body", Text, nullable=False),
        Column("summary", Text, nullable=False),
        Column("undo_to", Integer),
        Column("redo_to", Integer),
        Column("request", String, nullable=False),
        Column("made", Double, nullable=False),
    )
    op.create_table(
        "documents",
        Column("server", String, primary_key=True),
        Column("owner", String, primary_key=True),
        Column("kind", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("body", Text, nullable=False),
        Column("updated", Double, nullable=False),
        Index("documents_by_owner", "owner"),
    )
    op.create_table(
        "offers",
        Column("id", String, primary_key=True),
        Column("server", String, nullable=False),
        Column("owner", String, nullable=False),
        Column("message", String),
        Column("body", Text, nullable=False),
        Column("made", Double, nullable=False),
        Index("offers_by_message", "message"),
    )
    op.create_table(
        "outbox",
        Column("nonce", String, primary_key=True),
        Column("server", String, nullable=False),
        Column("owner", String, nullable=False),
        Column("channel", String, nullable=False),
        Column("origin", String, nullable=False),
        Column("body", Text, nullable=False),
        Column("sent", Boolean, nullable=False),
        Column("made", Double, nullable=False),
        Index("outbox_by_state", "sent", "made"),
    )


def downgrade() -> None:
    for table in ("outbox", "offers", "documents", "versions", "works"):
        op.drop_table(table)
