// The controls. Whatever moves the biases, the labels come from the exact signs of ν(c1) + c2.
const byId = (id) => document.getElementById(id);
const pretty = (labels) => labels.replaceAll("-", "−");

function listedStops() {
  const sorted = vector(data.c1).sort(compare).filter((c, i, all) => !i || compare(c, all[i - 1]));
  return (sorted.length > 1 ? sorted : [subtract(sorted[0], whole(1)), ...sorted]).map((c1) => new Stop(c1));
}

const fixedStops = listedStops();
// `plus` is the gap that the c2 slider asks for. A c1 that is not listed is a stop for as long as it is used.
const state = { stops: fixedStops, index: 0, plus: 0, range: [fixedStops[0].c1, fixedStops.at(-1).c1] };
const ticked = new Set(), buttons = new Map();

function moveTo(index, plus) {
  const stop = state.stops[clamp(index, 0, state.stops.length - 1)];
  if (fixedStops.includes(stop)) state.stops = fixedStops;
  state.index = state.stops.indexOf(stop);
  state.plus = clamp(plus, 0, m);
  state.c2 = stop.secondBias(state.plus);
  update();
}

function setBiases(c1, c2) {
  const index = partition(fixedStops, (stop) => compare(stop.c1, c1) < 0);
  const isListed = index < fixedStops.length && compare(fixedStops[index].c1, c1) === 0;
  const stops = isListed ? fixedStops : [...fixedStops.slice(0, index), new Stop(c1), ...fixedStops.slice(index)];
  const plus = stops[index].scores(c2).filter(([numerator]) => numerator > 0n).length;
  Object.assign(state, { stops, index, plus, c2 });
  update();
}

function update() {
  const { stops, index, plus, c2 } = state, { c1 } = stops[index];
  const scores = stops[index].scores(c2);
  const labels = labelsOf(scores.map(([numerator]) => numerator));
  buttons.get(state.labels)?.removeAttribute("aria-current");
  state.labels = labels;
  tick(labels);
  byId("labels").replaceChildren();
  byId("labels").dataset.labels = labels;
  byId("message").textContent = "";
  scores.forEach((score, k) => {
    const row = byId("inputs").rows[k];
    row.className = labels[k] === "+" ? "plus" : "";
    row.cells[1].textContent = pretty(labels[k]);
    showBriefly(row.cells[2], score);
    shape(byId("labels"), "span", { class: row.className, "data-input": k }, pretty(labels[k]));
  });
  const rounded = labelsOf(curves.map((curve) => curve.inDoubles(toDouble(c1)) + toDouble(c2)));
  byId("doubles").dataset.labels = rounded;
  byId("doubles").textContent = rounded === labels ? "the same labels" : `${pretty(rounded)}, which is wrong`;
  for (const [id, name, value] of [["c1", "c₁ ", c1], ["c2", "c₂ ", c2]]) {
    byId(id).value = spell(value);
    showBriefly(byId(`${id}-brief`), value, name);
  }
  slide("stop", index, stops.length - 1, `stop ${index + 1} of ${stops.length}`);
  const above = labels.split("+").length - 1;
  slide("gap", plus, m, above === plus ? `${above} of ${m} above` : `${above} above, then a tie`);
  draw();
}

function showBriefly(element, value, name = "") {
  const [text, power] = brief(value);
  element.textContent = name + (name && text[0] !== "≈" ? "= " : "") + text + (power ? " × 10" : "");
  if (power) shape(element, "sup", {}, pretty(String(power)));
}

function slide(id, value, max, text) {
  Object.assign(byId(id), { max, value }).setAttribute("aria-valuetext", text);
  byId(`${id}-text`).textContent = text;
}

function draw() {
  ranked.draw(state);
  scaled.draw(state);
}

function tick(labels) {
  ticked.add(labels);
  const button = buttons.get(labels);
  button.classList.add("ticked");
  button.setAttribute("aria-label", `${pretty(labels)}, found`);
  button.setAttribute("aria-current", "true");
  const list = byId("labellings"), top = button.offsetTop - list.scrollTop;
  if (top < 0 || top + button.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 2;
  const done = ticked.size === listed.size ? " ✓" : "";
  byId("found").textContent = `${ticked.size.toLocaleString("en")} of ${listed.size.toLocaleString("en")} found${done}`;
  byId("progress").value = ticked.size;
}

function listLabellings() {
  const every = () => Array.from({ length: 2 ** m }, (_, n) => labelsOf([...curves.keys()].map((k) => !((n >> (m - 1 - k)) & 1))));
  const words = data.every ? every() : [...listed.keys()].sort();
  for (let plus = 0; plus <= m; plus++) {
    shape(byId("labellings"), "h3", {}, `${plus} above`);
    const group = shape(byId("labellings"), "div", {});
    for (const labels of words.filter((word) => word.split("+").length - 1 === plus)) {
      const button = shape(group, "button", { type: "button", tabindex: -1, "data-labels": labels }, pretty(labels));
      buttons.set(labels, button);
      if (!listed.has(labels)) {
        button.className = "unreachable";
        button.setAttribute("aria-label", `${pretty(labels)}, unreachable`);
      }
    }
  }
}

// The labellings take one turn of the Tab key, and the arrow keys move among them.
function listenToLabellings() {
  const all = [...buttons.values()];
  let entry = all[0];
  entry.tabIndex = 0;
  byId("labellings").addEventListener("focusin", ({ target }) => {
    if (!target.dataset.labels) return;
    entry.tabIndex = -1;
    (entry = target).tabIndex = 0;
  });
  byId("labellings").addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -all.length, End: all.length }[event.key];
    if (!step) return;
    event.preventDefault();
    all[clamp(all.indexOf(entry) + step, 0, all.length - 1)].focus();
  });
  byId("labellings").addEventListener("click", ({ target: { dataset: { labels } } }) => {
    if (listed.has(labels)) setBiases(...listed.get(labels));
    else if (labels) byId("message").textContent = `No biases give ${pretty(labels)}: the checker ruled out all real c₁ and c₂.`;
  });
}

function listenToPicture(picture) {
  const { svg } = picture;
  function follow(event) {
    const box = svg.getBoundingClientRect();
    if (picture.dragged) picture.pick(event.clientX - box.left, event.clientY - box.top);
  }
  svg.addEventListener("pointerdown", (event) => {
    svg.setPointerCapture(event.pointerId);
    picture.dragged = true;
    follow(event);
  });
  svg.addEventListener("pointermove", follow);
  svg.addEventListener("lostpointercapture", () => (picture.dragged = false));
  svg.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(state.index + step[0], state.plus + step[1]);
  });
}

function useTypedBiases(event) {
  event.preventDefault();
  const [c1, c2] = ["c1", "c2"].map((id) => parse(byId(id).value));
  if (!c1 || !c2) {
    byId("message").textContent = `Write ${c1 ? "c₂" : "c₁"} as a fraction or a decimal, such as -3/4 or 0.25.`;
  } else if (data.cut && compare(c1, state.range[1]) > 0) {
    byId("message").textContent = "To stay small, this page holds the curves only up to the last stop. Choose a lower c₁.";
  } else {
    setBiases(c1, c2);
  }
}

function startAgain() {
  ticked.clear();
  for (const button of byId("labellings").querySelectorAll(".ticked")) {
    button.classList.remove("ticked");
    button.removeAttribute("aria-label");
  }
  state.stops = fixedStops;
  moveTo(0, Math.ceil(m / 2));
}

listLabellings();
listenToLabellings();
[ranked, scaled].forEach(listenToPicture);
[...byId("inputs").querySelectorAll("svg")].forEach((svg, k) => drawMark(svg, k, 11, 11));
byId("stop").addEventListener("input", ({ target }) => moveTo(target.valueAsNumber, state.plus));
byId("gap").addEventListener("input", ({ target }) => moveTo(state.index, target.valueAsNumber));
for (const button of document.querySelectorAll("[data-step]")) {
  const [right, down] = button.dataset.step.split(" ").map(Number);
  button.addEventListener("click", () => moveTo(state.index + right, state.plus + down));
}
byId("exact").addEventListener("submit", useTypedBiases);
byId("exact").addEventListener("keydown", (event) => event.key === "Enter" && useTypedBiases(event));
byId("again").addEventListener("click", startAgain);
byId("true-scale").addEventListener("toggle", draw);
addEventListener("resize", draw);
startAgain();
