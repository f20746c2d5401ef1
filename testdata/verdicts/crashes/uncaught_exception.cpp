// verdict: RE
// says: uncaught exception 'std::out_of_range': no such row
#include <stdexcept>

int main() { throw std::out_of_range("no such row"); }
