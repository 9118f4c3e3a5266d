/** A push between nodes is its event's name, a space and its JSON, so no node parses the JSON to pass it on. */
export function packPush(event: string, json: string): string {
  return `${event} ${json}`;
}

export function unpackPush(message: string): { event: string; json: string } {
  const space = message.indexOf(' ');
  return { event: message.slice(0, space), json: message.slice(space + 1) };
}
