#!/bin/sh
# Queues for one rated game of Reversi, and plays it by long polling. It needs only curl.
# PARLOR_TOKEN=… sh examples/bot.sh
set -eu
api="${PARLOR_URL:-http://127.0.0.1:3000}/api/v1"
auth="Authorization: Bearer ${PARLOR_TOKEN:?Set it to the token of a bot. See http://127.0.0.1:3000/docs/bots}"

call() {
  path=$1
  shift
  # Code 22 is a refusal. Anything else is the connection, and n makes a second try safe.
  until curl --silent --show-error --fail --retry 5 -H "$auth" "$api$path" "$@"; do
    [ $? -ne 22 ] || return 1
    sleep 1
  done
}

# The first word or number after a key. A real bot would use jq.
field() { sed -n "s/.*\"$1\":[[\"]*\([[:alnum:]]*\).*/\1/p"; }

ticket=$(call /quick-play -d '{"game":"reversi"}')
while room=$(echo "$ticket" | field roomId) && [ "$room" = null ]; do
  sleep 1
  ticket=$(call /quick-play)
done
id=$(call "/rooms/$room" | field matchId)

match=$(call "/matches/$id")
read_match() { printf '%s\n' "$match" | field "$1"; }
while [ "$(read_match status)" = playing ]; do
  if [ "$(read_match toAct)" = "$(read_match you)" ]; then
    move="{\"n\":$(read_match n),\"action\":{\"type\":\"place\",\"cell\":\"$(read_match legal)\"}}"
    match=$(call "/matches/$id/actions" -d "$move")
  else
    match=$(call "/matches/$id?after=$(read_match seq)")
  fi
done

call "/rooms/$room/leave" -X POST
echo "Seat $(read_match winner) won, and I had seat $(read_match you)."
