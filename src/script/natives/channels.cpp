// Input and output channels.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <optional>

#include "script/natives/native.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

using Text = std::string_view;

[[noreturn]] void closed_channel() { system_error("", EBADF); }

class Input final : public Foreign {
public:
    static constexpr Text kind = "an input channel";

    Input(std::FILE* file, std::string path) : name(std::move(path)), file_(file) {}
    ~Input() override {
        close();
        std::free(line_);
    }
    Text description() const override { return kind; }

    void close() {
        if (file_ != nullptr && file_ != stdin) std::fclose(file_);
        file_ = nullptr;
    }
    std::FILE* file() const {
        if (file_ == nullptr) closed_channel();
        return file_;
    }

    std::optional<Text> line() {
        const ssize_t length = ::getline(&line_, &capacity_, file());
        check();
        if (length <= 0) return std::nullopt;
        const Text text(line_, static_cast<std::size_t>(length));
        return text.ends_with('\n') ? text.substr(0, text.size() - 1) : text;
    }
    std::optional<char> character() {
        const int c = std::getc(file());
        if (c != EOF) return static_cast<char>(c);
        check();
        return std::nullopt;
    }
    std::size_t read(Bytes into) {
        const std::size_t count = std::fread(into.data(), 1, into.size(), file());
        check();
        return count;
    }
    std::string rest() {
        constexpr std::size_t step = 1 << 16;
        std::string text;
        for (std::size_t size = 0; size == text.size();) {
            if (size > Heap::max_string_length) throw Raised{Builtin::OutOfMemory, {}};
            text.resize(size + step);
            const std::size_t count = read({text.data() + size, step});
            text.resize(size + count);
            size += step;
        }
        return text;
    }
    Int position() const {
        const Int at = ::ftello(file());
        if (at < 0) system_error("");
        return at;
    }
    void seek(Int to, int origin) const {
        if (::fseeko(file(), to, origin) != 0) system_error("");
    }

    std::string name;

private:
    void check() const {
        if (std::ferror(file_) == 0) return;
        std::clearerr(file_);
        system_error("");
    }

    std::FILE* file_;
    char* line_ = nullptr;
    std::size_t capacity_ = 0;
};

class Output final : public Foreign {
public:
    static constexpr Text kind = "an output channel";

    /// Standard output or standard error.
    Output(World& world, bool is_error) : world_(world), is_error_(is_error) {}
    Output(World& world, std::shared_ptr<OpenFile> file) : world_(world), file_(std::move(file)) {}
    Text description() const override { return kind; }

    std::optional<char>& end_of_items() { return end_of_items_; }

    void write(Text text) {
        if (file_) {
            if (file_->is_closed) closed_channel();
            if (!file_->reopened.empty()) {
                throw Error(
                    formatted("{} has been opened again, so this channel cannot write to it",
                              file_->reopened));
            }
            if (position_ + text.size() > Heap::max_string_length) {
                throw Raised{Builtin::OutOfMemory, {}};
            }
            if (file_->text.size() < position_) file_->text.resize(position_);
            file_->text.replace(position_, text.size(), text);
        } else if (is_error_) {
            world_.flush_output();
            std::fwrite(text.data(), 1, text.size(), stderr);
        } else {
            world_.write_output(text);
        }
        position_ += text.size();
    }
    void flush() {
        if (!file_) world_.flush_output();
    }
    void close() {
        if (file_) world_.close_file(*file_);
    }
    std::size_t position() const { return position_; }
    std::size_t length() const { return file_ ? file_->text.size() : position_; }
    void seek(Int to) {
        if (!file_ || to < 0) system_error("", file_ ? EINVAL : ESPIPE);
        position_ = static_cast<std::size_t>(to);
    }

private:
    World& world_;
    std::shared_ptr<OpenFile> file_;
    bool is_error_ = false;
    std::optional<char> end_of_items_;
    std::size_t position_ = 0;
};

std::unique_ptr<Input> open_input(Machine& machine, const std::string& path) {
    // Only a collection closes the files that a script forgets, so opening brings one nearer.
    constexpr std::size_t weight = 64 << 10;
    machine.heap().charge(weight);
    std::FILE* file = std::fopen(machine.world().will_read(path).c_str(), "rbe");
    if (file == nullptr) system_error(path);
    return std::make_unique<Input>(file, path);
}

} // namespace

void write_to_channel(Value channel, std::string_view text) { from<Output>(channel).write(text); }

std::optional<char>& end_of_items(Value channel) { return from<Output>(channel).end_of_items(); }

void add_stdlib_channels(Natives& module) {
    module.add("open_in", open_input);
    module.add("close_in", [](Input& input) { input.close(); });
    module.add("input", [](Input& input, Bytes into, Int start, Int length) {
        check_range(into.size(), start, length, "input");
        return input.read({into.data() + start, static_cast<std::size_t>(length)});
    });
    module.add("pos_in", [](Input& input) { return input.position(); });
    module.add("seek_in", [](Input& input, Int to) { input.seek(to, SEEK_SET); });
    module.add("in_channel_length", [](Input& input) {
        const Int here = input.position();
        input.seek(0, SEEK_END);
        const Int length = input.position();
        input.seek(here, SEEK_SET);
        return length;
    });

    module.add("open_out", [](Machine& machine, const std::string& path) {
        return std::make_unique<Output>(machine.world(), machine.world().create_file(path));
    });
    module.add("close_out", [](Output& output) { output.close(); });
    module.add("flush", [](Output& output) { output.flush(); });
    module.add("output_string", [](Output& output, Text text) { output.write(text); });
    module.add("output_char", [](Output& output, char c) { output.write({&c, 1}); });
    module.add("pos_out", [](Output& output) { return output.position(); });
    module.add("seek_out", [](Output& output, Int to) { output.seek(to); });
    module.add("out_channel_length", [](Output& output) { return output.length(); });
}

void add_runtime_channels(Natives& module) {
    module.add("standard_input", [](Value) { return std::make_unique<Input>(stdin, "<stdin>"); });
    module.add("standard_output", [](Machine& machine, bool is_error) {
        return std::make_unique<Output>(machine.world(), is_error);
    });
    module.add("input_line", [](Input& input) { return input.line(); });
    module.add("input_char", [](Input& input) { return input.character(); });
    module.add("input_all", [](Input& input) { return input.rest(); });
    module.add("input_name", [](Input& input) { return input.name; });
    // What a file that is about to be appended to holds; that does not make it an input.
    module.add("old_contents", [](Machine& machine, const std::string& path) {
        const auto place = machine.world().locate(path);
        std::FILE* file = place ? std::fopen(place->c_str(), "rbe") : nullptr;
        return file == nullptr ? std::string() : Input(file, path).rest();
    });
}

} // namespace quote::script
