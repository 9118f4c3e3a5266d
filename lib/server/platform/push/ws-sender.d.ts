import 'ws';

/** `ws` exports this, and its types leave it out. */
declare module 'ws' {
  export const Sender: {
    frame(data: Buffer, options: { fin: boolean; opcode: number; mask: boolean }): Buffer[];
  };
}
