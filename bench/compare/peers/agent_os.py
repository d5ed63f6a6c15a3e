"""The least agent that answers and keeps its sessions, for Agno. It runs in Agno's environment."""

from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.job_queue import QueueConfig
from agno.models.openai import OpenAIChat
from agno.os import AgentOS

agent = Agent(id="agent", model=OpenAIChat(id="bench"), db=SqliteDb(db_file="agno.db"), telemetry=False)
app = AgentOS(agents=[agent], queue=QueueConfig(max_concurrency=256), telemetry=False).get_app()
