"""Queues for one rated game of Reversi, and plays it by the stream. It needs only Python 3.

PARLOR_TOKEN=… python3 examples/bot.py
"""

import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request

API = os.environ.get("PARLOR_URL", "http://127.0.0.1:3000").rstrip("/") + "/api/v1"
TOKEN = os.environ.get("PARLOR_TOKEN", "").strip() or sys.exit("Set PARLOR_TOKEN to the token of a bot.")


def call(path, body=None):
    """A POST with a body, and a GET without. Three missed heartbeats count as a lost connection."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(API + path, data, {"Authorization": f"Bearer {TOKEN}"})
    return urllib.request.urlopen(request, timeout=15)


def leave(room_id, match):
    call(f"/rooms/{room_id}/leave", {}).close()
    for player, change in zip(match["players"], match["ratings"] or [None, None]):
        print(player["name"], f"{change['before']} -> {change['after']}" if change else "unrated")
    sys.exit()


def follow(mine):
    for line in call("/stream"):
        event = json.loads(line)
        match = event.get("match")
        if event["type"] == "state":
            for ended in event["finished"]:
                if ended["id"] in mine:
                    leave(mine[ended["id"]], ended)
            if not any(each["match"]["game"] == "reversi" for each in event["playing"]):
                call("/quick-play", {"game": "reversi"}).close()
        elif event["type"] == "turn" and match["game"] == "reversi":
            mine[match["id"]] = event["roomId"]
            action = {"type": "place", "cell": random.choice(match["view"]["legal"])}
            call(f"/matches/{match['id']}/actions", {"n": match["n"], "action": action}).close()
        elif event["type"] == "ended" and match["game"] == "reversi":
            leave(event["roomId"], match)


# A new stream says again whose turn it is, so the cure for any failure is to start one.
rooms_by_match = {}
while True:
    try:
        follow(rooms_by_match)
    except urllib.error.HTTPError as refusal:
        if refusal.code in (400, 401, 403, 404):
            sys.exit(json.load(refusal)["detail"])
        time.sleep(int(refusal.headers.get("Retry-After", 0)))
    except (OSError, http.client.HTTPException):
        pass
    time.sleep(1)
