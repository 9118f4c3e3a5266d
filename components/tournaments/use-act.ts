import type { Reply } from '@/lib/client/api';
import type { Tournament } from '@/lib/protocol/tournaments';
import { useCommand } from '../session/use-command';

export interface ActProps {
  tournament: Tournament;
  /** Fetches the page's state again. */
  onChange: () => Promise<unknown>;
}

export interface DialogProps extends ActProps {
  onClose: () => void;
}

interface Acting {
  isBusy: boolean;
  /** Says whether it worked, and tells the user if not. */
  act: (request: () => Promise<Reply<unknown>>, onFailure?: (text: string) => void) => Promise<boolean>;
}

/** Sends a command on a tournament, and stays busy until the page shows how things stand. */
export function useAct(onChange: ActProps['onChange']): Acting {
  const { run, isBusy } = useCommand();
  const act: Acting['act'] = async (request, onFailure) => {
    const reply = await run(async () => {
      const answer = await request();
      await onChange();
      return answer;
    }, onFailure);
    return reply.ok;
  };
  return { isBusy, act };
}
