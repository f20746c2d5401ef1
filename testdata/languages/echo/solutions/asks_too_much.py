# verdict: MLE
print(len([0] * 10**15))
