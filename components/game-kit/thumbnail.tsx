import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { thumbnailPath } from '@/lib/protocol/links';

/** A game's `Art` for a row of a list, as a file that `npm run pictures` has drawn. The art itself is dozens of elements. */
export function Thumbnail({ game, className }: { game: GameName; className: string }): ReactNode {
  return (
    // eslint-disable-next-line @next/next/no-img-element -- No image is resized, so `Image` would only add script.
    <img
      src={thumbnailPath(game)}
      alt=""
      loading="lazy"
      className={`shrink-0 rounded-xl bg-well ${className}`}
    />
  );
}
