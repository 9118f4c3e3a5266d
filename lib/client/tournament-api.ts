import type { EntryReply, NewTournament, Tournament } from '../protocol/tournaments';
import { call, type Reply } from './api';

type Done = Promise<Reply<null>>;

export const tournamentApi = {
  create: (tournament: NewTournament): Promise<Reply<{ tournament: Tournament }>> =>
    call('POST', '/tournaments', tournament),
  start: (id: string): Done => call('POST', `/tournaments/${id}/start`),
  cancel: (id: string): Done => call('DELETE', `/tournaments/${id}`),
  entry: (id: string): Promise<Reply<EntryReply>> => call('GET', `/tournaments/${id}/entry`),
  join: (id: string): Promise<Reply<EntryReply>> => call('PUT', `/tournaments/${id}/entry`),
  withdraw: (id: string): Done => call('DELETE', `/tournaments/${id}/entry`),
};
