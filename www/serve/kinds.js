// How each kind of broker is started, from the configuration in relays/.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * @typedef {object} Plan
 * @property {string} folder An empty one, for the broker's files.
 * @property {number[]} ports Each node's for phones, then any others that the nodes need.
 * @property {import('./broker.js').Login} [login]
 */
/** @typedef {{ program: string, args: string[], env?: Record<string, string> }} Command */
/** @typedef {{ nodes: number, usualPorts: number[], commands: (plan: Plan) => Command[] }} Kind */

/** @param {string} path */
const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} name */
const shipped = (name) => readFileSync(fromHere(`relays/${name}`), 'utf8');

/** @type {Kind} */
const embedded = {
  nodes: 1,
  usualPorts: [9001],
  commands({ ports, login }) {
    const credentials = login ? [login.username, login.password] : [];
    return [
      { program: process.execPath, args: [fromHere('broker-alone.js'), `${ports[0]}`, ...credentials] },
    ];
  },
};

/** @type {Kind} */
const mosquitto = {
  nodes: 1,
  usualPorts: [9001, 9002],
  commands({ folder, ports, login }) {
    const [file, passwords] = [join(folder, 'mosquitto.conf'), join(folder, 'passwords')];
    let text = shipped('mosquitto.conf')
      .replace('listener 9001', `listener ${ports[0]}`)
      .replace('listener 1883', `listener ${ports[1]}`);
    if (login) {
      execFileSync('mosquitto_passwd', ['-c', '-b', passwords, login.username, login.password]);
      // Started by root, Mosquitto becomes another user before it reads them.
      chmodSync(folder, 0o755);
      chmodSync(passwords, 0o644);
      text = text.replace('allow_anonymous true', `password_file ${passwords}`);
    }
    writeFileSync(file, text);
    return [{ program: 'mosquitto', args: ['-c', file] }];
  },
};

/** @type {Kind} */
const nats = {
  nodes: 3,
  usualPorts: [9001, 9002, 9003, 6221, 6222, 6223],
  commands({ folder, ports, login }) {
    const addresses = ports.map((port) => `127.0.0.1:${port}`);
    const peers = addresses.slice(this.nodes);
    const credentials = login ? ['--user', login.username, '--pass', login.password] : [];
    return peers.map((PEERS, node) => ({
      program: 'nats-server',
      args: ['-c', fromHere('relays/nats.conf'), ...credentials],
      env: {
        NAME: `bingo-${node + 1}`,
        STORE: JSON.stringify(join(folder, `${node}`)),
        PHONES: addresses[node],
        PEERS,
        ROUTES: JSON.stringify(peers.map((peer) => `nats://${peer}`)),
      },
    }));
  },
};

export const KINDS = { embedded, mosquitto, nats };
