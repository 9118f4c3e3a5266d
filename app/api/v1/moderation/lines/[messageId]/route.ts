import { refuse } from '@/lib/protocol/refusal';
import { rowNumber } from '@/lib/protocol/requests';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/moderation/lines/{messageId}', {
  DELETE({ runtime, userId, params }) {
    const id = rowNumber.safeParse(params.messageId).data;
    return id === undefined
      ? refuse('message-not-found')
      : runtime.moderation.sanctions.deleteLine(userId, id);
  },
});
