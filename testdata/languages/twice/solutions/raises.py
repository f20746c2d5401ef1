# verdict: RE
# says: KeyError: 21 at raises.py:4
def twice(n):
    return {}[n]
