const FEW_SLOPES = 8, PRECISION = 256n;

// One input's curve ν(c) = ∫ max(0, v + c), from the segments of v. A segment falls from `top` to `bottom`.
// It gives nothing while top + c ≤ 0, then a triangle, and a trapezoid once bottom + c ≥ 0.
class Curve {
  constructor(numbers, denominator, mass) {
    const segments = [];
    for (let i = 0; i < numbers.length; i += 3) {
      const [length, top, rate] = numbers.slice(i, i + 3);
      segments.push({ length, top, rate, bottom: top - rate * length });
    }
    segments.sort((s, t) => sign(t.bottom - s.bottom));
    Object.assign(this, { segments, denominator, mass, sloped: segments.filter((s) => s.rate) });
    this.lengths = [0n];
    this.areas = [0n]; // doubled
    for (const { length, top, bottom } of segments) {
      this.lengths.push(this.lengths.at(-1) + length);
      this.areas.push(this.areas.at(-1) + length * (top + bottom));
    }
  }

  // A lower and an upper bound of ν(c). They are equal if `exact`, or if few slopes cross zero. Many slopes
  // would give ν a very long denominator, so each triangle is then rounded.
  bounds([a, b], exact = false) {
    const c = a * this.denominator, level = floor([c, b]), ceiling = -floor([-c, b]);
    const on = partition(this.segments, (s) => s.bottom + level >= 0n), squares = new Map();
    for (const { top, bottom, rate } of this.sloped) {
      if (bottom < -level && top > -ceiling) squares.set(rate, (squares.get(rate) ?? 0n) + (top * b + c) ** 2n);
    }
    let sum = whole((this.areas[on] * b + 2n * this.lengths[on] * c) * b), slack = 0n;
    if (exact || squares.size <= FEW_SLOPES) {
      for (const [rate, square] of squares) sum = add(sum, [square, rate]);
    } else {
      sum = [sum[0] << PRECISION, 1n << PRECISION];
      for (const [rate, square] of squares) sum[0] += (square << PRECISION) / rate;
      slack = BigInt(squares.size);
    }
    const denominator = sum[1] * 2n * b * b * this.denominator * this.mass;
    return [[sum[0], denominator], [sum[0] + slack, denominator]];
  }

  // The same sum with every value rounded to a double.
  inDoubles(c) {
    this.rounded ??= this.segments.map(({ length, top, bottom }) =>
      [[length, this.mass], [top, this.denominator], [bottom, this.denominator]].map(toDouble));
    let sum = 0;
    for (const [length, top, bottom] of this.rounded) {
      if (bottom + c >= 0) sum += length * ((top + bottom) / 2 + c);
      else if (top + c > 0) sum += (length * (top + c) ** 2) / (2 * (top - bottom));
    }
    return sum;
  }
}

// The number of entries at the start of a list that pass a test, which no later entry passes.
function partition(list, passes) {
  let low = 0, high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

const data = JSON.parse(document.getElementById("data").textContent);
const denominators = fromHex(data.denominators), [mass] = fromHex(data.mass);
const curves = data.segments.map((text, k) => new Curve(fromHex(text), denominators[k], mass));
const m = curves.length;

function vector(text) {
  const [denominator, ...numerators] = fromHex(text);
  return numerators.map((n) => [n, denominator]);
}

// The certificate's biases for each labelling.
const listed = new Map();
{
  const firsts = vector(data.c1).flatMap((c1, i) => Array(data.counts[i]).fill(c1));
  vector(data.c2).forEach((c2, i) => listed.set(data.labels[i], [firsts[i], c2]));
}

// A value of c1, with the heights of the curves there and their order, found when first asked for.
class Stop {
  constructor(c1) {
    this.c1 = c1;
  }

  get bounds() {
    return (this.found ??= curves.map((curve) => curve.bounds(this.c1)));
  }

  // For drawing, and for choosing a c2. No label rests on these.
  get heights() {
    return (this.lows ??= this.bounds.map(([low]) => low));
  }

  // Each ν(c1) + c2, with its true sign: a bound if both bounds agree on that, and else the exact value.
  scores(c2) {
    return this.bounds.map((bounds, k) => {
      const [low, high] = bounds.map((bound) => add(bound, c2));
      return sign(low[0]) === sign(high[0]) ? low : add(curves[k].bounds(this.c1, true)[0], c2);
    });
  }

  // The inputs from the highest curve down.
  get order() {
    return (this.sorted ??= [...curves.keys()].sort((i, j) => compare(this.heights[j], this.heights[i])));
  }

  // The height of the curve in this place of the order.
  level(place) {
    return this.heights[this.order[place]];
  }

  // A c2 that puts the `plus` highest curves above the threshold, or fewer if a tie is in the way.
  secondBias(plus) {
    const spread = subtract(this.level(0), this.level(m - 1)), room = spread[0] ? spread : whole(2);
    const low = plus < m ? this.level(plus) : subtract(this.level(m - 1), room);
    const above = this.order.map((k) => this.heights[k]).findLast((height) => compare(height, low) > 0);
    return negate(decimalBetween(low, above ?? add(low, room)));
  }
}

const labelsOf = (scores) => scores.map((score) => (score > 0 ? "+" : "-")).join("");
