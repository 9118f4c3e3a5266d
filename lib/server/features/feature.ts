import type { People } from '../people/people';
import type { Duties } from '../platform/duties/duties';
import type { Platform } from '../platform/platform';
import type { Play } from '../play/play';

/** All that the layers below offer. */
export type Core = Platform & People & Play;

/** A feature names the few of them that it uses. */
export type Needs<Name extends keyof Core> = Pick<Core, Name>;

/** A feature is one folder, with one class that implements this. It has to say so even if it has no jobs or no rows. */
export type Feature = Duties & Required<Pick<Duties, 'jobs' | 'userData'>>;
