/** `TOKEN_SECRET`, or with a number after it for each rotation. */
export const SECRET_NAME = /^TOKEN_SECRET(?:_([1-9]\d*))?$/;
