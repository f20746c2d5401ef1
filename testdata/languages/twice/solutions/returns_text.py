# verdict: WA
# says: returned '42' where the signature has int
def twice(n):
    return str(2 * n)
