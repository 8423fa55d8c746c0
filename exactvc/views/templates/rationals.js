// Exact rationals, as [numerator, positive denominator] of BigInt. They are not kept in lowest terms.
const abs = (n) => (n < 0n ? -n : n);
const add = ([a, b], [c, d]) => (b === d ? [a + c, b] : [a * d + c * b, b * d]);
const negate = ([a, b]) => [-a, b];
const subtract = (x, y) => add(x, negate(y));
const multiply = ([a, b], [c, d]) => [a * c, b * d];
const divideByPositive = ([a, b], [c, d]) => [a * d, b * c];
const sign = (n) => (n > 0n) - (n < 0n);
const compare = (x, y) => sign(subtract(x, y)[0]);
const whole = (n) => [BigInt(n), 1n];
const floor = ([a, b]) => a / b - (a % b < 0n ? 1n : 0n);
const bits = (n) => abs(n).toString(16).length * 4;
const powerOfTen = (e) => (e < 0 ? [1n, 10n ** BigInt(-e)] : [10n ** BigInt(e), 1n]);
const between = (x, y, part, parts) => add(x, multiply(subtract(y, x), [BigInt(part), BigInt(parts)]));

function fromHex(text) {
  return text ? text.split(" ").map((h) => (h[0] === "-" ? -BigInt("0x" + h.slice(1)) : BigInt("0x" + h))) : [];
}

// The nearest double. It serves to draw, and to show what doubles would answer.
function toDouble([a, b]) {
  const shift = 72 - bits(a) + bits(b), half = shift >> 1;
  const scaled = shift > 0 ? (a << BigInt(shift)) / b : a / (b << BigInt(-shift));
  return a === 0n ? 0 : Number(scaled) * 2 ** -half * 2 ** (half - shift);
}

// The e with 10^e ≤ |x| < 10^(e + 1), for x other than 0.
function exponent([a, b]) {
  let e = Math.floor((bits(a) - bits(b) - 4) * Math.log10(2));
  while (compare([abs(a), b], powerOfTen(e + 1)) >= 0) e++;
  return e;
}

// A short decimal in the middle half of the interval from low to high.
function decimalBetween(low, high) {
  const middle = between(low, high, 1, 2), reach = multiply(subtract(high, low), [1n, 4n]);
  if (reach[0] === 0n) return low;
  for (let e = exponent(reach) + 2; ; e--) {
    const near = multiply(whole(floor(add(multiply(middle, powerOfTen(-e)), [1n, 2n]))), powerOfTen(e));
    const [a, b] = subtract(near, middle);
    if (compare([abs(a), b], reach) <= 0) return near;
  }
}

// In full: a decimal if the denominator is a power of ten, or else a fraction in lowest terms.
function spell([a, b]) {
  if (/^10+$/.test(b)) {
    const places = String(b).length - 1, digits = String(abs(a)).padStart(places + 1, "0");
    return ((a < 0n ? "-" : "") + digits.slice(0, -places) + "." + digits.slice(-places)).replace(/\.?0*$/, "");
  }
  let [shared, rest] = [b, abs(a)];
  while (rest) [shared, rest] = [rest, shared % rest];
  return b === shared ? String(a / shared) : `${a / shared}/${b / shared}`;
}

// Exactly if that is short, or else to five digits, as [text, power of ten]. It never underflows to 0.
function brief(x) {
  const exact = x[0] === 0n ? "0" : bits(x[1]) < 256 ? spell(x) : null;
  if (exact !== null && exact.length <= 9) return [exact.replace("-", "−"), 0];
  const e = exponent(x), power = Math.abs(e) <= 2 ? 0 : e;
  return ["≈ " + toDouble(multiply(x, powerOfTen(-power))).toPrecision(5).replace("-", "−"), power];
}

// Read "-3/4", "0.25" or "1e-9". Anything else gives null.
function parse(text) {
  const found = /^([+-]?)(\d*)(?:\/(0*[1-9]\d*)|(?:\.(\d*))?(?:e([+-]?\d{1,4}))?)$/i.exec(text.trim().replaceAll("−", "-"));
  if (!found) return null;
  const [, minus, integer, denominator = "1", decimals = "", power = "0"] = found;
  if (!integer && !decimals) return null;
  const digits = BigInt(integer + decimals) * (minus === "-" ? -1n : 1n);
  return multiply([digits, BigInt(denominator)], powerOfTen(Number(power) - decimals.length));
}
