// UTF-8 text as the keys that were meant: word processors and phones put other characters in their place.
#pragma once

#include <string_view>

namespace cathedral {

class Glyphs {
public:
    // Stands for every character that has no likeness in ASCII.
    static constexpr char foreign = '\x7f';

    explicit Glyphs(std::string_view text) : rest_(text) { read(); }

    // In lower case, and 0 at the end. `…` is a full stop, `–` a dash, and every kind of space a plain one.
    char front() const { return front_; }

    bool is_any_of(std::string_view letters) const { return letters.find(front_) != std::string_view::npos; }

    bool is_capital() const { return is_capital_; }

    bool is_in_word() const;

    std::string_view rest() const { return rest_; }

    // The text between an earlier place and this one.
    std::string_view since(const Glyphs& start) const {
        return start.rest_.substr(0, start.rest_.size() - rest_.size());
    }

    void advance() {
        rest_.remove_prefix(size_);
        read();
    }

    // Each passes over what it names, and says whether or how often it was there.
    bool take(char letter);
    int take_all(std::string_view letters);

private:
    void read();

    std::string_view rest_;
    std::size_t size_ = 0;
    char front_ = 0;
    bool is_capital_ = false;
};

}  // namespace cathedral
