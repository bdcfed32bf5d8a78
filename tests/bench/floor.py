"""The floor client: `floor.py rest|bulk1|bulk2 SOQL ROWS` fetches a result's bytes, and neither reads nor keeps them."""

import gzip
import http.client
import json
import os
import re
import sys
import threading
import time
import urllib.parse
from concurrent.futures import ThreadPoolExecutor

REST = "/services/data/v68.0"
JOBS = "/services/async/68.0/job"
IN_FLIGHT = 12
POLL_SECONDS = 0.05
TOKEN = os.environ["SF_ACCESS_TOKEN"]

connections = threading.local()


def send(path: str, body: str | None = None, headers: dict[str, str] | None = None) -> http.client.HTTPResponse:
    if not hasattr(connections, "own"):
        connections.own = http.client.HTTPConnection(os.environ["SF_ORG_INSTANCE_URL"].removeprefix("http://"))
    connection: http.client.HTTPConnection = connections.own
    usual = {"Authorization": f"Bearer {TOKEN}", "X-SFDC-Session": TOKEN, "Accept-Encoding": "gzip",
             "Content-Type": "application/json"}
    connection.request("GET" if body is None else "POST", path, body and body.encode(), usual | (headers or {}))
    reply = connection.getresponse()
    if reply.status >= 300:
        raise RuntimeError(f"{path}: {reply.status}")
    return reply


def text(path: str, body: str | None = None, headers: dict[str, str] | None = None) -> str:
    return gzip.decompress(send(path, body, headers).read()).decode()


def drain(path: str) -> http.client.HTTPResponse:
    reply = send(path)
    while reply.read(1 << 20):
        pass
    return reply


def rest(soql: str, rows: int) -> None:
    link = re.search(r'"nextRecordsUrl":"([^"]+)-(\d+)"', text(f"{REST}/query?q={urllib.parse.quote(soql)}"))
    if link:
        step = int(link[2])
        with ThreadPoolExecutor(IN_FLIGHT) as pool:
            list(pool.map(drain, [f"{link[1]}-{offset}" for offset in range(step, rows, step)]))


def bulk1(soql: str, rows: int) -> None:
    chunking = {"Sforce-Enable-PKChunking": f"chunkSize={min(250_000, max(2000, rows // 40))}"}
    created = text(JOBS, json.dumps({"operation": "query", "object": soql.split()[-1], "contentType": "CSV"}), chunking)
    batches = f"{JOBS}/{json.loads(created)['id']}/batch"
    text(batches, soql, {"Content-Type": "text/csv"})

    def download(batch: str) -> None:
        for result in re.findall(r"<result>(\w+)<", text(f"{batches}/{batch}/result")):
            drain(f"{batches}/{batch}/result/{result}")

    with ThreadPoolExecutor(IN_FLIGHT - 1) as pool:
        downloads = {}
        while True:
            states = dict(re.findall(r"<id>(\w+)<.*?<state>(\w+)<", text(batches), re.DOTALL))
            for batch, state in states.items():
                if state == "Completed" and batch not in downloads:
                    downloads[batch] = pool.submit(download, batch)
            if not {"Queued", "InProgress"} & set(states.values()):
                break
            time.sleep(POLL_SECONDS)
        for done in downloads.values():
            done.result()


def bulk2(soql: str, _rows: int) -> None:
    created = json.loads(text(f"{REST}/jobs/query", json.dumps({"operation": "query", "query": soql})))
    job = f"{REST}/jobs/query/{created['id']}"
    while json.loads(text(job))["state"] in ("UploadComplete", "InProgress"):
        time.sleep(POLL_SECONDS)
    locator = ""
    while locator != "null":
        locator = drain(f"{job}/results?locator={locator}").headers["Sforce-Locator"]


if __name__ == "__main__":
    {"rest": rest, "bulk1": bulk1, "bulk2": bulk2}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
