"use strict";

function typeset() {
  if (!window.katex) return;
  const macros = {}; // Shared, so that a \gdef lasts for the page.
  for (const formula of document.querySelectorAll(".math")) {
    const displayMode = formula.classList.contains("display");
    if (!displayMode && formula.textContent.length <= 30) keepPunctuation(formula);
    katex.render(formula.textContent, formula, { displayMode, macros, maxSize: 50, strict: false, throwOnError: false });
  }
}

// A browser would break the line between a formula and the full stop after it. A long formula must stay free to wrap.
function keepPunctuation(formula) {
  const text = formula.nextSibling;
  const marks = text?.nodeType === Node.TEXT_NODE && text.data.match(/^[.,:;?!)]+/);
  if (!marks) return;
  const joint = document.createElement("span");
  joint.className = "joint";
  text.data = text.data.slice(marks[0].length);
  formula.before(joint);
  joint.append(formula, marks[0]);
}

// Without a script, and in print, the figure's still frames show instead.
function addSlider(figure) {
  const frames = [...figure.querySelectorAll(".frame")];
  const control = document.createElement("label");
  control.className = "control";
  control.innerHTML = '<span>Step</span><input type="range" min="0" value="0"><output></output>';
  const [, slider, label] = control.children;
  slider.max = frames.length - 1;
  slider.oninput = () => {
    frames.forEach((frame, index) => frame.classList.toggle("current", index === slider.valueAsNumber));
    label.value = frames[slider.valueAsNumber].querySelector(".label").textContent;
    slider.setAttribute("aria-valuetext", label.value);
  };
  slider.oninput();
  frames.at(-1).after(control);
  figure.classList.add("live");
}

typeset();
document.querySelectorAll(".slider").forEach(addSlider);
