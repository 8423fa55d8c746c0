"use strict";
// Conveniences only: the page is whole without them.
const claims = [...document.querySelectorAll(".claim")];

function openClaim(id) {
  const claim = claims.find((each) => each.id === id);
  if (claim) claim.open = true;
}
addEventListener("hashchange", () => openClaim(location.hash.slice(1)));
addEventListener("click", (event) => openClaim(event.target.closest("a")?.getAttribute("href").slice(1)));
openClaim(location.hash.slice(1));

const button = document.getElementById("open-all");
function openAll(open) {
  for (const claim of claims) claim.open = open;
  button.textContent = open ? "Close all" : "Open all";
}
button.hidden = false;
button.addEventListener("click", () => openAll(button.textContent === "Open all"));
addEventListener("beforeprint", () => openAll(true));

function markEdges(event) {
  const id = event.target.closest?.(".node")?.dataset.id;
  for (const edge of document.querySelectorAll(".edge")) {
    edge.classList.toggle("near", edge.dataset.from === id || edge.dataset.to === id);
  }
}
addEventListener("pointerover", markEdges);
addEventListener("focusin", markEdges);
