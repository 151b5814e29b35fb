"""The SDK's own client, over the real command's standard input and output."""

import asyncio
import os
import sys

from mcp import Client, StdioServerParameters


def test_the_tools(market, anjing):
    arguments = ["-m", "nl2sql", "mcp", "-w", str(market.workspace.path)]

    async def use():
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:

            async def call(tool, **given):
                result = await client.call_tool(tool, given)
                assert not result.is_error, result.content
                return result.structured_content

            assert {tool.name for tool in (await client.list_tools()).tools} == {
                "ask",
                "report",
                "search_schema",
                "sql",
            }
            fields = (await call("search_schema", words="收盘价"))["fields"]
            assert fields[0]["role"] == "close"
            many = await call("sql", query="SELECT * FROM quotes")
            assert (len(many["rows"]), many["cut"]) == (200, True)
            assert (await client.call_tool("sql", {"query": "DELETE FROM quotes"})).is_error
            lost = await client.call_tool("ask", {"question": "它呢", "conversation": "none"})
            assert lost.is_error and "no such conversation" in lost.content[0].text
            assert "最大回撤" in (await call("report", request="分析安井食品2019年一季度的走势"))["answer"]

            conversation = ""
            for question, expected in anjing:
                turn = await call("ask", question=question, conversation=conversation)
                assert [part for part in expected if part not in turn["answer"]] == []
                conversation = turn["conversation"]

    asyncio.run(use())
