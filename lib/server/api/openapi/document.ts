import { z, type ZodType } from 'zod';
import manifest from '../../../../package.json';
import { ROUTES } from '../../../protocol/routes/table';
import { battleshipApi } from '../classic/battleship/api';
import { rpsApi } from '../classic/rps/api';
import { soloApi } from '../classic/solo/api';
import { classicEndpoints, nativeEndpoints, type Endpoint } from './endpoints';

type JsonSchema = z.core.JSONSchema.JSONSchema;
type ToJson = (schema: ZodType) => JsonSchema;

const JSON_TYPE = 'application/json';
const DESCRIPTION =
  'Start with the [bot guide](/docs/bots). [Errors and limits](/docs/api), and each game’s [actions and views](/docs/games), are in the manual. What you try on /reference is real, and is never sent as your browser’s user: get a token from POST /api/v1/guests, and give it to **Authorize**. On [a members’ site](/docs/clubs), every route but the ways in takes a member’s token.';

/** The path's parameters, and the rest of the input: the query of a GET, and the body of anything else. */
function describeRequest({ method, path, input, whole, form, file }: Endpoint, toJson: ToJson): object {
  const names = [...path.matchAll(/{(\w+)}/g)].map(([, name = '']) => name);
  const inPath = names.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } }));
  const schema = toJson(whole ?? input);
  if (file) {
    const content = { 'text/plain': { schema }, 'application/octet-stream': {} };
    return { parameters: inPath, requestBody: { required: true, content } };
  }

  const fields = Object.entries(schema.properties ?? {}).filter(([name]) => !names.includes(name));
  const required = schema.required?.filter((name) => !names.includes(name)) ?? [];
  if (method === 'GET') {
    const inQuery = fields.map(([name, field]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema: field,
    }));
    return { parameters: [...inPath, ...inQuery] };
  }
  if (schema.properties && fields.length === 0) return { parameters: inPath };

  const body = schema.properties ? { ...schema, properties: Object.fromEntries(fields), required } : schema;
  const content = { [form ? 'application/x-www-form-urlencoded' : JSON_TYPE]: { schema: body } };
  return { parameters: inPath, requestBody: { required: required.length > 0, content } };
}

function describeResponses(
  { status, reply, replyType, otherTypes = [], failure }: Endpoint,
  toJson: ToJson,
): object {
  const others = Object.fromEntries(otherTypes.map((type) => [type, {}]));
  const success = reply && { content: { [replyType ?? JSON_TYPE]: { schema: toJson(reply) }, ...others } };
  return {
    ...((success ?? status) && { [status ?? 200]: { description: 'Done.', ...success } }),
    default: { description: 'Refused.', content: { [failure.type]: { schema: toJson(failure.schema) } } },
  };
}

function describe(endpoint: Endpoint, toJson: ToJson): object {
  const { method, path, summary, tag } = endpoint;
  return {
    operationId: [method.toLowerCase(), ...(path.replace('/api/v1', '').match(/[a-z\d]+/gi) ?? [])].join('_'),
    summary,
    ...(endpoint.moderators && { description: 'For moderators only.' }),
    tags: [tag],
    security: endpoint.public ? [{}, { bearer: [] }] : [{ bearer: [] }],
    ...describeRequest(endpoint, toJson),
    responses: describeResponses(endpoint, toJson),
  };
}

/** OpenAPI 3.1, from the routes' own schemas. */
export function openApiDocument(): Record<string, unknown> {
  const endpoints = [
    ...nativeEndpoints(ROUTES),
    ...[rpsApi, battleshipApi, soloApi].flatMap(classicEndpoints),
  ];

  const schemas: Record<string, unknown> = {};
  const toJson: ToJson = (schema) => {
    // As input, an object allows further fields, which leaves replies room to grow.
    const { $defs, ...json } = z.toJSONSchema(schema, { io: 'input' });
    Object.assign(schemas, $defs);
    return { ...json, $schema: undefined };
  };
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = describe(endpoint, toJson);
  }

  const document = {
    openapi: '3.1.0',
    info: { title: 'Parlor', version: manifest.version, description: DESCRIPTION },
    servers: [{ url: '/' }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
  return JSON.parse(JSON.stringify(document).replaceAll('"#/$defs/', '"#/components/schemas/')) as Record<
    string,
    unknown
  >;
}
