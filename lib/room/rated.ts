import { hasGivenOpening } from '../games/opening';
import { allows, type Allowed, type OriginFields } from './origin';

/** Why no match with these settings is rated, or null if `rated` decides. Given moves could favour either side. */
export function whyNeverRated(
  settings: OriginFields & { options: object },
): Allowed['neverRated'] | 'opening' {
  return allows(settings).neverRated ?? (hasGivenOpening(settings.options) ? 'opening' : null);
}
