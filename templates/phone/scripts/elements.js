// Making and measuring elements.

const boxOf = (element) => element.getBoundingClientRect();

function elementWith(tag, className, ...content) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...content);
  return element;
}
