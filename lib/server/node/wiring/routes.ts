import { resourceOn } from '../../api/rest/resource';
import { sharedRuntime } from './shared-runtime';

export const resource = resourceOn(sharedRuntime, {
  '/tournaments/{id}': ({ tournaments }, id, userId) => tournaments.access.admit(id, userId),
});
