"""Ask clangd about a file, as an editor would, and print the answer.

Usage: ask_clangd.py FILE diagnostics
       ask_clangd.py FILE definition|completion TEXT

The cursor is placed after the first occurrence of TEXT.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import IO, Any


class Connection:
    """The client's end of the Language Server Protocol."""

    def __init__(self, to_server: IO[bytes], from_server: IO[bytes]) -> None:
        self.to_server = to_server
        self.from_server = from_server

    def send(self, method: str, params: object, **fields: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields})
        self.to_server.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.to_server.flush()

    def wait_for(self, key: str, value: str) -> Any:
        while True:
            length = int(self.from_server.readline().split(b":")[1])
            self.from_server.readline()
            message = json.loads(self.from_server.read(length))
            if message.get(key) == value:
                return message

    def request(self, method: str, params: object) -> Any:
        self.send(method, params, id=method)
        return self.wait_for("id", method)["result"]


def answer(server: Connection, path: Path, question: str, before_cursor: str = "") -> list[str]:
    text = path.read_text()
    document = {"uri": path.resolve().as_uri(), "languageId": "c", "version": 1, "text": text}
    server.request("initialize", {"capabilities": {}})
    server.send("textDocument/didOpen", {"textDocument": document})
    published: Any = {"uri": None}
    while published["uri"] != document["uri"]:  # The settings file gets diagnostics too.
        published = server.wait_for("method", "textDocument/publishDiagnostics")["params"]
    if question == "diagnostics":
        return [diagnostic["message"] for diagnostic in published["diagnostics"]]

    lines = text[: text.index(before_cursor) + len(before_cursor)].split("\n")
    position = {"line": len(lines) - 1, "character": len(lines[-1])}
    result = server.request(
        f"textDocument/{question}", {"textDocument": document, "position": position}
    )
    if question == "completion":
        return [item["filterText"] for item in result["items"]]
    return [text.split("\n")[place["range"]["start"]["line"]] for place in result]


def main() -> None:
    command = ["clangd", "--log=error", "--background-index=false", "--clang-tidy=false"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as clangd:
        assert clangd.stdin and clangd.stdout
        try:
            server = Connection(clangd.stdin, clangd.stdout)
            print(*answer(server, Path(sys.argv[1]), *sys.argv[2:]), sep="\n")
        finally:
            clangd.kill()


if __name__ == "__main__":
    main()
