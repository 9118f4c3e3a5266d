import { STATUS_CODES } from 'node:http';
import { classicText } from '../common/wording';
import type { Answer, ClassicApi } from '../common/adapter';

const STATUS_BY_CODE = {
  GAME_NOT_FOUND: 404,
  PLAYER_NOT_IN_GAME: 404,
  GAME_FULL: 409,
  GAME_ENDED: 409,
  MISSING_PLAYER_TWO: 409,
  MULTIPLE_MOVES_PROHIBITED: 409,
};

export function refused(code: keyof typeof STATUS_BY_CODE, { id = '', attempt = 'move' } = {}): Answer {
  const errorMessage = classicText(`rps.errors.${code}`, { id, attempt });
  return { status: STATUS_BY_CODE[code], code, body: { errorCode: code, errorMessage } };
}

/** The original's framework had three shapes of error. Each is kept, with `errorCode` and `errorMessage` added. */
export const fail: ClassicApi['fail'] = ({ status, code, detail }, { issues }, path) => {
  const common = { errorCode: code.toUpperCase().replaceAll('-', '_'), errorMessage: detail };
  const title = STATUS_CODES[status];
  if (code === 'invalid-request')
    return {
      status,
      body: { HttpStatusCode: status, errors: issues?.map(({ message }) => message), ...common },
    };
  if (code === 'invalid-json') {
    const unreadable = classicText('rps.unreadable');
    return {
      status,
      body: { type: 'about:blank', title, status, detail: unreadable, instance: path, ...common },
    };
  }
  const timestamp = new Date().toISOString().replace('Z', '+00:00');
  return { status, body: { timestamp, status, error: title, path, ...common } };
};
