"""Load the server on loopback: it must stay up, right, flat in memory and quick."""
from __future__ import annotations

import argparse
import http.client
import json
import re
import signal
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CLIENTS = 8
REQUESTS = 2000
ROUNDS = 4  # memory is measured after each; the first warms the workers up
TIMINGS = 30
MOST_GROWTH = 1.15
MOST_SLOWDOWN = 2.0
SAMPLES = Path(__file__).resolve().parents[2] / "samples"


@dataclass(frozen=True)
class Case:
    path: str
    body: bytes
    status: int
    answer: bytes | None = None  # None: any JSON with a message


def run_command(command: str, verb: str, body: bytes) -> bytes:
    return subprocess.run([command, verb, "--json", "-"], input=body, capture_output=True).stdout


def make_cases(command: str, photos: list[bytes]) -> list[Case]:
    texts = [json.loads(run_command(command, "scan", photo))["givens"].encode() for photo in photos]
    good = [Case(f"/api/{verb}", body, 200, run_command(command, verb, body))
            for verb in ("scan", "hint", "explain") for body in photos + texts]
    bad = [Case("/api/hint", body, 422, run_command(command, "hint", body))
           for body in (b"", photos[0][:300], bytes(range(256)), texts[0][1:], b"9" * 81)]
    bad += [Case("/api/hint?level=9", texts[0], 400),
            Case("/api/explain", (texts[0] + b"\n") * 50, 413)]
    return [bad[number // 10 % len(bad)] if number % 10 == 0 else good[number * 7 % len(good)]
            for number in range(REQUESTS)]


def is_answered(port: int, case: Case) -> bool:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("POST", case.path, case.body)
    response = connection.getresponse()
    answer = response.read()
    connection.close()
    is_right = answer == case.answer if case.answer else "message" in json.loads(answer)
    return response.status == case.status and is_right


def resident_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


def time_hints(command: str, port: int, photo: bytes) -> tuple[float, float]:
    """Median milliseconds from a photo to its hint: by the command, and by the server."""
    by_command, by_server = [], []
    for _ in range(TIMINGS):
        start = time.perf_counter()
        answer = run_command(command, "hint", photo)
        middle = time.perf_counter()
        if not is_answered(port, Case("/api/hint", photo, 200, answer)):
            sys.exit("the server's hint differs from the command's")
        by_command.append(middle - start)
        by_server.append(time.perf_counter() - middle)
    return 1000 * statistics.median(by_command), 1000 * statistics.median(by_server)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the pencilmark binary")
    command = parser.parse_args().command
    photos = [path.read_bytes() for path in sorted(SAMPLES.glob("*.jpg"))]
    cases = make_cases(command, photos)
    with subprocess.Popen([command, "serve", "--port", "0", "--jobs", "2"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
            wrong, memory = 0, []
            with ThreadPoolExecutor(CLIENTS) as clients:
                for first in range(0, REQUESTS, REQUESTS // ROUNDS):
                    batch = cases[first:first + REQUESTS // ROUNDS]
                    wrong += list(clients.map(is_answered, [port] * len(batch), batch)).count(False)
                    memory.append(resident_megabytes(server.pid))
            command_time, server_time = time_hints(command, port, photos[0])
        finally:
            server.send_signal(signal.SIGINT)

    print(f"{REQUESTS} requests from {CLIENTS} clients: {wrong} wrong, exit {server.returncode}")
    print("MB after each round:", ", ".join(f"{size:.1f}" for size in memory))
    print(f"photo to hint: server {server_time:.1f} ms, command {command_time:.1f} ms")
    if (wrong or server.returncode or memory[-1] > MOST_GROWTH * max(memory[:2])
            or server_time > MOST_SLOWDOWN * command_time):
        sys.exit("a target was missed")


if __name__ == "__main__":
    main()
