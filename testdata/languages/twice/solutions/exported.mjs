// verdict: AC
import { strict } from "assert";
export const twice = async (n) => 2 * n;
