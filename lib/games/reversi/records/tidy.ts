/** Undoes what editors, spreadsheets and mail programs do to a text. */

/** A spreadsheet quotes a cell that has quotation marks, such as a PGN tag, and doubles them. */
const QUOTED_TAG = /^"(\[\w{1,40} ""[^\n]{0,500}\])"[,;\t]{0,99}$/gm;
const MAIL_QUOTES = /^>[> ]*/gm;
const SIGNATURE_MARK = /^-- $/gm;
/** Quoted-printable's break, or a break between the two halves of a move in a run of them. */
const BREAK_IN_WORD =
  /=\n(?<=[a-l]\d[a-l]?=\n)|\n(?<=[a-l]\d\d?[a-l]\n)(?=\d\d?(?:[a-l]|\s|$))|\n(?<=\d[a-l]1\n)(?=[012][a-l]\d)/gi;

/** Line ends become `\n`, and wide letters and odd spaces plain ones. Marks that take no space go. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'))
    .replace(MAIL_QUOTES, '')
    .replace(SIGNATURE_MARK, '')
    .replace(BREAK_IN_WORD, '')
    .replace(QUOTED_TAG, (_, tag: string) => tag.replaceAll('""', '"'));
}

/** A name as a writer has to see it: on one line, and with no wide mark that `tidy` would turn into a notation's own. */
export function tidyValue(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[＂［＼］]/g, (wide) => wide.normalize('NFKC'));
}
