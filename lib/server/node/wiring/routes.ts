import { resourceOn } from '../../api/rest/resource';
import { sharedRuntime } from './shared-runtime';

export const resource = resourceOn(sharedRuntime);
