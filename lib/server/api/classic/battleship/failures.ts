import { classicText } from '../common/wording';
import type { Answer, ClassicApi } from '../common/adapter';

const REASONS: Record<number, string> = {
  404: 'notFound',
  409: 'conflict',
  429: 'rateLimitExceeded',
  500: 'backendError',
  503: 'backendError',
};

const STATUS_BY_FAULT = {
  nameTaken: 409,
  noUser: 404,
  noGame: 404,
  sameUser: 400,
  over: 400,
  inProgress: 400,
  notPlacing: 400,
  badShip: 400,
  badPosition: 400,
  notReady: 400,
  notFiring: 400,
  notYourTurn: 400,
  offBoard: 400,
  repeated: 400,
  cannotDelete: 400,
};

function errorAnswer(status: number, message: string): Answer {
  const errors = [{ domain: 'global', reason: REASONS[status] ?? 'badRequest', message }];
  return { status, body: { error: { code: status, message, errors } } };
}

export function refused(fault: keyof typeof STATUS_BY_FAULT, values?: Record<string, string>): Answer {
  return {
    code: fault,
    ...errorAnswer(STATUS_BY_FAULT[fault], classicText(`battleship.errors.${fault}`, values)),
  };
}

export const fail: ClassicApi['fail'] = ({ status, detail }) => errorAnswer(status, detail);
