/** An error that Redis itself gave has the command that it answers. */
export type RedisError = NodeJS.ErrnoException & { command?: { name: string } };

export type Fault = keyof typeof WARNINGS;

const WARNINGS = {
  outage: 'Redis cannot be reached, and this node goes on without it',
  certificate:
    'the certificate of Redis is not accepted, and this node goes on without it: name a private authority’s file in NODE_EXTRA_CA_CERTS',
  password: 'Redis refuses the user name or password in REDIS_URL, and this node goes on without it',
  channels:
    'the user in REDIS_URL has no right to channels, so moves cross a second late and chat not at all: grant it &parlor:*',
  keys: 'the user in REDIS_URL has no right to keys, so limits hold on each node by itself: grant it ~parlor:*',
  commands: 'the user in REDIS_URL has no right to a command: grant it those at /docs/cluster#redis',
  refusal: 'Redis refuses a command, and this node does without it',
};

/** Inside a script, a missing right is a plain `ERR`, in words that differ between versions. */
const NO_RIGHT = /^NOPERM|^ERR .*(ACL failure in script|The user executing the script)/;

export function faultOf({ name, code = '', message }: RedisError): Fault {
  if (name !== 'ReplyError') return /CERT|SIGNATURE/.test(code) ? 'certificate' : 'outage';
  if (/^(NOAUTH|WRONGPASS)/.test(message)) return 'password';
  if (!NO_RIGHT.test(message)) return 'refusal';
  if (/\baccess\b.* channel/.test(message)) return 'channels';
  return /\baccess\b.* key/.test(message) ? 'keys' : 'commands';
}

/** The log's entry and line. A reply may quote the command's arguments, such as a line of chat or an unlisted room. */
export function warningOf(error: RedisError): [entry: object, line: string] {
  const reason = error.message.replace(/, with args .*|'parlor:\S*' /s, '') || error.code;
  return [{ command: error.command?.name, reason }, WARNINGS[faultOf(error)]];
}
