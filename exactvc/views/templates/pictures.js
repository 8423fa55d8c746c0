// The two pictures. Each draws the current biases, and says which biases a point of it stands for.
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#b8508a", "#b97d00", "#2f9bd6", "#222222", "#7a7f00"];
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

function shape(parent, name, attributes, text = "") {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

function drawCurve(svg, k, path) {
  shape(svg, "path", { class: "curve", d: path, stroke: COLOURS[k % 8], "stroke-dasharray": DASHES[k >> 3] });
}

function drawMark(svg, k, x, y, filled = true) {
  const colour = COLOURS[k % 8];
  shape(svg, "circle", { cx: x, cy: y, r: 10, fill: filled ? colour : "#fff", stroke: colour, "stroke-width": 2 });
  shape(svg, "text", { class: "mark", x, y: y + 4, fill: filled ? "#fff" : "#1b1f24" }, k);
}

// Clear a picture, and shade the part above the threshold.
function drawGround(svg, height, threshold) {
  const width = svg.getBoundingClientRect().width;
  svg.replaceChildren();
  svg.style.height = `${height}px`;
  shape(svg, "rect", { class: "above", width, height: threshold });
  shape(svg, "path", { class: "threshold", d: `M0 ${threshold}H${width}` });
  return width;
}

// The curves by rank, over evenly spaced stops. If the stops are many, it shows those near the current one.
const ranked = {
  svg: document.getElementById("ranked"),
  row: clamp(Math.floor(400 / (m + 1)), 26, 64),
  margin: 46,
  first: 0,

  x(stop) {
    return this.margin + (stop - this.first) * this.step;
  },

  // Tied curves share their mean place. Return its height, and how far k is from the middle of its tie.
  place(stop, k) {
    const tied = stop.order.filter((j) => compare(stop.heights[j], stop.heights[k]) === 0);
    const middle = (tied.length - 1) / 2;
    return { y: (stop.order.indexOf(tied[0]) + middle + 1) * this.row, aside: tied.indexOf(k) - middle, middle };
  },

  draw({ stops, index, labels }) {
    const { svg, row } = this, bottom = (m + 1) * row;
    const threshold = (labels.split("+").length - 0.5) * row;
    const width = drawGround(svg, bottom + 24, threshold), room = width - 2 * this.margin;
    const count = clamp(Math.floor(room / (36 + 2 * Math.min(m, 10))) + 1, 2, stops.length);
    if (!this.dragged || index < this.first || index >= this.first + count) {
      const spare = this.dragged || count < 3 ? 0 : 1;
      this.first = clamp(this.first, index - count + 1 + spare, index - spare);
    }
    this.first = clamp(this.first, 0, stops.length - count);
    this.step = room / (count - 1);
    const from = Math.max(this.first - 1, 0), shown = stops.slice(from, this.first + count + 1);
    shown.forEach((_, i) => {
      const x = this.x(from + i), now = from + i === index ? " now" : "";
      shape(svg, "path", { class: "stop" + now, d: `M${x} 0V${bottom}` });
      const name = (now ? "stop " : "") + (from + i + 1);
      if (x > 16 && x < width - 16) shape(svg, "text", { class: "tick" + now, x, y: bottom + 16 }, name);
    });
    for (const k of curves.keys()) {
      const ys = shown.map((stop) => this.place(stop, k)).map(({ y, aside }) => y + 3 * aside);
      const bends = ys.slice(1).map((y, i) => {
        const middle = this.x(from + i + 0.5);
        return `C${middle} ${ys[i]} ${middle} ${y} ${this.x(from + i + 1)} ${y}`;
      });
      drawCurve(svg, k, `M${this.x(from)} ${ys[0]}${bends.join("")}`);
    }
    const stop = stops[index], x = this.x(index);
    for (const k of curves.keys()) {
      const { y, aside, middle } = this.place(stop, k), apart = Math.min(22, (width - 24) / (2 * middle + 1));
      const centre = clamp(x, 12 + middle * apart, width - 12 - middle * apart);
      drawMark(svg, k, centre + aside * apart, y, labels[k] === "+");
    }
    shape(svg, "text", { class: "side", x: 6, y: threshold - 4 }, "+");
    shape(svg, "text", { class: "side", x: 6, y: threshold + 15 }, "−");
    const grip = Math.min(9, row / 2 - 8);
    shape(svg, "rect", { class: "handle", x: x - 17, y: threshold - grip, width: 34, height: 2 * grip, rx: grip });
  },

  // Past an edge, each move of the pointer goes one stop further.
  pick(x, y) {
    const last = (this.svg.getBoundingClientRect().width - 2 * this.margin) / this.step;
    const column = (x - this.margin) / this.step, past = 12 / this.step;
    const wanted = column < -past ? -1 : column > last + past ? last + 1 : column;
    moveTo(this.first + Math.round(wanted), Math.floor(y / this.row));
  },
};

// The curves themselves, on even axes.
const scaled = {
  svg: document.getElementById("scaled"),
  height: 320,
  margin: 28,
  samples: data.segments[0].length > 1e5 ? 24 : 96,

  // Show each listed c1 and, unless the curves are cut off there, a margin on both sides.
  prepare([first, last]) {
    this.left = between(first, last, -1, 2);
    this.right = data.cut ? last : between(first, last, 3, 2);
    this.stops = Array.from({ length: this.samples + 1 }, (_, i) => new Stop(between(this.left, this.right, i, this.samples)));
    const low = this.stops[0].level(m - 1), top = this.stops.at(-1).level(0);
    const high = compare(low, top) < 0 ? top : add(low, whole(1));
    [this.top, this.bottom] = [between(low, high, 11, 10), between(low, high, -1, 10)];
    this.lines = curves.map((_, k) => this.stops.map((stop) => this.y(stop.heights[k])));
  },

  y(height) {
    const part = toDouble(divideByPositive(subtract(this.top, height), subtract(this.top, this.bottom)));
    return clamp(part, 0, 1) * this.height;
  },

  draw({ stops, index, c2, range }) {
    if (!this.svg.closest("details").open) return;
    if (!this.stops) this.prepare(range);
    const { svg, height, margin } = this, threshold = this.y(negate(c2));
    const width = drawGround(svg, height + 24, threshold), room = width - 2 * margin;
    const part = toDouble(divideByPositive(subtract(stops[index].c1, this.left), subtract(this.right, this.left)));
    const x = margin + clamp(part, 0, 1) * room;
    shape(svg, "path", { class: "stop now", d: `M${x} 0V${height}` });
    this.lines.forEach((ys, k) => {
      drawCurve(svg, k, "M" + ys.map((y, i) => `${margin + (i * room) / this.samples} ${y}`).join("L"));
    });
    let lowest = -10;
    for (const k of m <= 12 ? this.stops.at(-1).order : []) {
      drawMark(svg, k, width - 13, (lowest = Math.max(lowest + 21, this.lines[k].at(-1))));
    }
    const name = (value) => brief(value).reduce((text, power) => text + (power ? `e${power}` : ""));
    shape(svg, "text", { class: "end", x: margin, y: height + 16 }, `c₁: ${name(this.left)}`);
    shape(svg, "text", { class: "end", x: width - margin, y: height + 16, "text-anchor": "end" }, name(this.right));
    shape(svg, "text", { class: "side", x: 6, y: clamp(threshold - 5, 16, height) }, "−c₂");
    shape(svg, "rect", { class: "handle", x: x - 17, y: threshold - 7, width: 34, height: 14, rx: 7 });
  },

  // Take short decimals within a pixel of the point.
  pick(x, y) {
    const room = Math.round(this.svg.getBoundingClientRect().width - 2 * this.margin);
    const i = clamp(Math.round(x - this.margin), 2, room - 2), j = clamp(Math.round(this.height - y), 2, this.height - 2);
    const near = (low, high, pixel, pixels) =>
      decimalBetween(between(low, high, pixel - 2, pixels), between(low, high, pixel + 2, pixels));
    setBiases(near(this.left, this.right, i, room), negate(near(this.bottom, this.top, j, this.height)));
  },
};
