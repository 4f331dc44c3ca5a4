// Names that are not defined are for the type checker to find, since it knows the browser's.
module.exports = [require("@eslint/js").configs.recommended, { rules: { "no-undef": "off" } }];
