// The files of strategies/ are compiled after these, against the package's own types.
declare module '#built-ins/*' {
  const strategy: import('../play/strategy.js').Strategy;
  export default strategy;
}
