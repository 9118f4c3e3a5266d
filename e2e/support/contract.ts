import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

interface Reply {
  status: number;
  body: unknown;
}

/** The document leaves replies room to grow. Here a field that it does not list is a fault, but for parts of an `allOf`. */
function closed(node: any, isPart = false): any {
  if (Array.isArray(node)) return node.map((each) => closed(each, isPart));
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).map(([key, each]) => [
    key,
    closed(each, key === 'allOf' || (isPart && key === 'oneOf')),
  ]);
  const isOpen = node.type === 'object' && !isPart && !('additionalProperties' in node);
  return { ...Object.fromEntries(entries), ...(isOpen && { additionalProperties: false }) };
}

export function checkerOf(document: any) {
  const ajv = addFormats(new Ajv({ strict: false })).addSchema(closed(document), 'api');
  // A path with no parameter, such as /rooms/random, comes before one that it would also fit.
  const paths = Object.keys(document.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}/?(\\?|$)`, 'i') }));

  return (method: string, address: string, { status, body }: Reply) => {
    const path = paths.find(({ pattern }) => pattern.test(address))?.path;
    const responses = path && document.paths[path][method.toLowerCase()]?.responses;
    const key = status < 400 ? status : 'default';
    if (!responses?.[key]) {
      if (status < 400) throw new Error(`The OpenAPI document has no ${status} for ${method} ${address}`);
      return;
    }
    if (status === 204) return;
    const pointer = [
      'paths',
      path!,
      method.toLowerCase(),
      'responses',
      String(key),
      'content',
      Object.keys(responses[key].content)[0]!,
      'schema',
    ];
    const validate = ajv.getSchema(
      `api#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
    )!;
    if (!validate(body))
      throw new Error(`${method} ${address} breaks the OpenAPI document: ${JSON.stringify(validate.errors)}`);
  };
}

let checker: Promise<ReturnType<typeof checkerOf>> | undefined;

/** Checks replies against the OpenAPI document, which is the same on every server. */
export function contractOf(url: string) {
  checker ??= fetch(`${url}/api/v1/openapi.json`).then(async (response) => checkerOf(await response.json()));
  return checker;
}
