import { ok } from '@/lib/protocol/refusal';
import { dismissAnnouncement } from '@/lib/server/api/pages/site';
import { resource } from '@/lib/server/node/wiring/routes';

export const { DELETE, GET, PATCH, POST, PUT } = resource('/site/dismissed', {
  PUT: ({ input }) => ok(dismissAnnouncement(input.announcementId)),
});
