import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeFrame } from './frames';

it('frames any JSON as JSON.stringify would', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom('"', '\\', '\n', '\ud800'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(text, fc.array(text), fc.option(text, { nil: undefined }), (event, value, channel) => {
      const data = JSON.stringify(value);
      const message = Buffer.from(JSON.stringify({ event, channel, data }));
      const frame = encodeFrame(event, data, channel);
      expect(frame.subarray(message.length > 125 ? 4 : 2)).toEqual(message);
    }),
    { seed: 1 },
  );
});
