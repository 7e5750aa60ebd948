import which from 'which';

/** Whether a program that checks our output is installed. */
export const has = (program) => which.sync(program, { nothrow: true }) !== null;
