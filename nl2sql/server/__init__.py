"""The HTTP API, its page, and MCP: thin faces over one `service.Service`."""
