import { expect } from 'vitest';
import type { Result } from '../../lib/protocol/refusal';
import type { Runtime } from '../../lib/server/node/wiring/runtime';
import type { MatchChange } from '../../lib/server/play/matches/matches';
import { value, type Table, type TestSite } from './test-site';
import { place } from './transcripts';

export const codeOf = (result: Result<MatchChange>) =>
  result.ok ? (result.value.changed ? 'changed' : 'same') : result.code;

/** The commands of a match, sent to one node. Each gives `changed`, `same` or the code of its refusal. */
export function at(site: TestSite, node: Runtime, table: Table) {
  const { matchId, players } = table;
  const post = async (seat: number, seq?: number) =>
    codeOf(await node.matches.takeBack(matchId, players[seat]!, { seq }));
  return {
    node,
    table,
    post,
    cancel: async (seat: number) => codeOf(await node.matches.cancelTakeback(matchId, players[seat]!)),
    act: async (seat: number, cell: string, n?: number) =>
      codeOf(await node.matches.act(matchId, players[seat]!, { action: place(cell), n })),
    play: (transcript: string) => site.play(node, table, transcript),
    seen: async (seat = 0): Promise<any> => value(await node.matches.get(matchId, players[seat]!)),
    async agree(asker: number) {
      expect([await post(asker), await post(1 - asker)]).toEqual(['changed', 'changed']);
    },
  };
}

export async function casual(site: TestSite, transcript: string, settings: object = {}) {
  const node = await site.node();
  const game = at(site, node, await site.match(node, { rated: false, ...settings }));
  await game.play(transcript);
  return game;
}
