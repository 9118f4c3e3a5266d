import sharp from 'sharp';
import { expect, it, vi } from 'vitest';
import { picture, RED } from '../../../../e2e/support/pictures';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { LOGO_SIDES } from '../../../protocol/limits';
import { ok } from '../../../protocol/refusal';
import { faceChangeSchema } from '../../../protocol/site';

const site = new TestSite();

function fileOf(bytes: Buffer | string) {
  const file = new Uint8Array(Buffer.from(bytes));
  return { mostBytes: file.length, isDeclared: true, read: async () => ok(file) };
}

it('changes the face on every node, which then reads it with no query, and logs what has changed', async () => {
  const [node, other] = [await site.node(), await site.node()];
  const change = async (fields: object) =>
    (await node.faceEditor.change(null, faceChangeSchema.parse(fields))).face;
  expect(await other.face.read()).toEqual({ name: 'Parlor', logo: null, welcome: '', announcement: null });

  const face = await change({ name: ' Elm  Club ', welcome: 'One\r\n\r\n\r\nTwo\n', announcement: 'Closed' });
  expect(face).toMatchObject({ name: 'Elm Club', welcome: 'One\n\nTwo', announcement: { text: 'Closed' } });
  await other.bulletins.read();
  expect(await other.face.read()).toEqual(face);
  const noDatabase = new Proxy(site.db, { get: vi.fn() });
  expect(await other.face.read(noDatabase)).toEqual(face);

  expect(await change({ name: 'Elm Club', announcement: 'Closed' })).toEqual(face);
  expect((await change({ announcement: 'Open' })).announcement!.id).not.toBe(face.announcement!.id);
  expect(await change({ name: null, announcement: '' })).toMatchObject({
    name: 'Parlor',
    announcement: null,
  });
  const { acts } = await node.moderationLog.page(undefined);
  expect(
    acts
      .map(({ kind }) => kind)
      .reverse()
      .join(),
  ).toBe('name-site,set-welcome,announce,announce,name-site,end-announcement');
});

it('takes a logo only as a whole PNG, JPEG or WebP of a fitting size, and keeps only its pixels', async () => {
  const node = await site.node();
  const moderator = await site.member(node);
  const set = (file: Buffer | string) => node.faceEditor.setLogo(moderator, fileOf(file));
  const png = await picture().png().toBuffer();
  for (const file of [
    '',
    '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"/>',
    await picture().gif().toBuffer(),
    png.subarray(0, 200),
  ])
    expect(await set(file)).toMatchObject({ code: 'not-a-picture' });
  for (const file of [picture(63, 500), picture(5001, 5000)])
    expect(await set(await file.jpeg().toBuffer())).toMatchObject({ code: 'picture-size' });

  const first = value(await set(await picture().webp().toBuffer())).face.logo!;
  const photo = await picture()
    .withExif({ IFD0: { Artist: 'Ann Lee' } })
    .jpeg()
    .toBuffer();
  const logo = value(await set(photo)).face.logo!;
  expect(await node.face.picture(first, '96')).toBeUndefined();
  for (const [size, side] of Object.entries(LOGO_SIDES)) {
    const made = Buffer.from((await node.face.picture(logo, size))!);
    expect(made.includes('Ann Lee')).toBe(false);
    const { data, info } = await sharp(made).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    expect([info.width, info.height]).toEqual([side, side]);
    expect(Math.abs(data[2 * side * (side + 1)]! - RED[0]!), 'its middle').toBeLessThan(8);
    expect(data[3], 'its corner').toBe(size === 'apple' || size === 'maskable' ? 255 : 0);
  }
  expect((await node.faceEditor.removeLogo(moderator)).face.logo).toBeNull();
});

it('puts the name, the welcome text and the logo in mail, and keeps text as text', async () => {
  const sent: any[] = [];
  const node = await site.node({ send: async (mail, _name, sender) => sent.push({ ...mail, sender }) });
  await node.faceEditor.change(null, {
    name: '<b>{Elm}',
    welcome: '<a href="x">Hi</a>\nhttps://elsewhere.example/',
  });
  value(await node.faceEditor.setLogo(await site.member(node), fileOf(await picture().png().toBuffer())));
  await site.member(node, { email: 'ann@example.org' });
  await node.mailer.deliver();

  const [{ sender, subject, text, html, attachments }] = sent;
  expect([sender, subject]).toEqual(['<b>{Elm}', 'Confirm your address for <b>{Elm}']);
  expect(text).toMatch(/^<a href="x">Hi<\/a>/);
  expect(text).not.toContain('Parlor');
  expect(html.match(/<a href="[^/]*\/\/[^/]*/g)).toEqual(
    Array(2).fill('<a href="https://parlor.example.org'),
  );
  expect(html).toContain('<b>&#60;b&#62;{Elm}</b>');
  expect(attachments).toMatchObject([{ cid: 'logo' }]);
});
