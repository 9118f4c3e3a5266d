/**
 * Loaded into a server before its own code. Every HTTPS request goes to a port on loopback, under its own name and with
 * the usual check of the certificate. No name is looked up, so nothing else can leave the machine either.
 */
import dns from 'node:dns';
import https from 'node:https';
import { isIP } from 'node:net';
import tls from 'node:tls';

const port = Number(process.env.GOOGLE_PORT);
https.globalAgent = Object.assign(new https.Agent(), {
  createConnection: ({ servername }) => tls.connect({ host: '127.0.0.1', port, servername }),
});

const { lookup } = dns;
dns.lookup = (name, ...rest) =>
  isIP(name) || name === 'localhost'
    ? lookup(name, ...rest)
    : rest.at(-1)(new Error(`${name} is not on loopback`));
