import which from 'which';

/** Whether a program that checks our output is installed. */
export const has = (program) => which.sync(program, { nothrow: true }) !== null;

/** Java's optimising compiler and parallel collector cost more than they save in a short run. */
export const SHORT_JAVA_RUN = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
