/**
 * @file How a guest tells the host from anyone else who has the link. The link's secret is a hash
 * of the host's public key, with which the host signs the certificate of its connection.
 */

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const SECRET_BYTES = 16;

/** @typedef {{x?: string, y?: string, signature: number[]}} Proof */

export async function newHostKey() {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  return { key, secret: await secretOf(key) };
}

/**
 * @param {JsonWebKey} key
 * @param {string} description The host's own end of the connection, as SDP.
 * @returns {Promise<Proof>}
 */
export async function prove(key, description) {
  const signer = await crypto.subtle.importKey("jwk", key, CURVE, false, ["sign"]);
  const signature = await crypto.subtle.sign(CURVE, signer, certificatesIn(description));
  return { x: key.x, y: key.y, signature: [...new Uint8Array(signature)] };
}

/**
 * @param {Proof} proof
 * @param {string} secret
 * @param {string} description The other end of the connection, as SDP.
 */
export async function isProved(proof, secret, description) {
  try {
    const key = { kty: "EC", crv: CURVE.namedCurve, x: proof.x, y: proof.y };
    const checker = await crypto.subtle.importKey("jwk", key, CURVE, false, ["verify"]);
    const [signature, signed] = [new Uint8Array(proof.signature), certificatesIn(description)];
    const isTheirs = await crypto.subtle.verify(CURVE, checker, signature, signed);
    return isTheirs && (await secretOf(key)) === secret;
  } catch {
    return false;
  }
}

/** @param {JsonWebKey} key */
async function secretOf({ x, y }) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${x} ${y}`));
  const bytes = [...new Uint8Array(hash, 0, SECRET_BYTES)];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** All that it names, since a browser would accept any one of them. @param {string} description */
function certificatesIn(description) {
  const named = description.toLowerCase().match(/fingerprint:.*/g) ?? [];
  return new TextEncoder().encode([...new Set(named)].sort().join());
}
