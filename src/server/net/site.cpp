#include "server/net/site.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace cathedral::server {

namespace {

// Svelte's templates hold style attributes, and a position is saved as a picture by way of a blob. Everything else
// comes from our own files.
constexpr std::string_view content_security_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; img-src 'self' blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

constexpr std::string_view no_app_text =
    "This program was built without the web app.\n\n"
    "In the repository, run scripts/play, or run scripts/build and start build/cathedral serve again.\n";

std::string_view media_type_of(std::string_view path) {
    constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
        {".css", "text/css; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".ico", "image/x-icon"},
        {".jpg", "image/jpeg"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
        {".webp", "image/webp"},
        {".woff", "font/woff"},
        {".woff2", "font/woff2"},
    });
    for (const auto& [ending, type] : types)
        if (path.ends_with(ending)) return type;
    return "application/octet-stream";
}

bool accepts_gzip(std::string_view accept_encoding) {
    const std::string codings = lower_case(accept_encoding);
    for (const std::string_view coding : split(codings, ',')) {
        const std::vector<std::string_view> parts = split(coding, ';');
        if (parts.front() == "gzip")
            return parts.size() == 1 || parts[1].find_first_of("123456789") != std::string_view::npos;  // not q=0
    }
    return false;
}

Reply reply_with(unsigned status, std::string_view type, std::string_view caching, std::string_view body) {
    return {status,
            {{"Content-Type", std::string(type)},
             {"Cache-Control", std::string(caching)},
             {"Content-Security-Policy", std::string(content_security_policy)},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "no-referrer"}},
            body};
}

Reply asset_reply(const Asset& asset, const Query& query) {
    // The names under /assets/ hold their content's hash, so such a file never changes.
    const std::string_view caching =
        asset.path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    const bool gzip = !asset.gzipped.empty() && accepts_gzip(query.accept_encoding);
    const std::string tag = '"' + std::string(asset.hash) + (gzip ? "-gzip\"" : "\"");
    Reply reply = reply_with(200, media_type_of(asset.path), caching, gzip ? asset.gzipped : asset.content);
    reply.headers.emplace_back("ETag", tag);
    if (!asset.gzipped.empty()) reply.headers.emplace_back("Vary", "Accept-Encoding");
    if (query.if_none_match == "*" || query.if_none_match.find(tag) != std::string_view::npos) {
        reply.status = 304;
        reply.body = {};
    } else if (gzip) {
        reply.headers.emplace_back("Content-Encoding", "gzip");
    }
    return reply;
}

}  // namespace

Reply plain_reply(unsigned status, std::string_view text) {
    return reply_with(status, "text/plain; charset=utf-8", "no-store", text);
}

Reply fresh_reply(std::string_view type, std::string body) {
    auto owner = std::make_shared<const std::string>(std::move(body));
    Reply reply = reply_with(200, type, "no-store", *owner);
    reply.owner = std::move(owner);
    return reply;
}

// A target may also be a whole address, as proxies send it.
std::string_view path_of(std::string_view target) {
    target = target.substr(0, target.find('?'));
    const std::size_t scheme_end = target.starts_with('/') ? std::string_view::npos : target.find("://");
    if (scheme_end == std::string_view::npos) return target;
    const std::size_t slash = target.find('/', scheme_end + 3);
    return slash == std::string_view::npos ? "/" : target.substr(slash);
}

Reply Site::answer(const Query& query) const {
    if (query.method != "GET" && query.method != "HEAD") {
        Reply reply = plain_reply(405, "Only GET and HEAD are allowed.\n");
        reply.headers.emplace_back("Allow", "GET, HEAD");
        return reply;
    }
    const std::string_view path = path_of(query.target);
    if (path == "/healthz") return plain_reply(200, "ok\n");
    if (const Asset* asset = find(path == "/" ? "/index.html" : path)) return asset_reply(*asset, query);
    return path == "/" ? plain_reply(503, no_app_text) : plain_reply(404, "There is no such page.\n");
}

const Asset* Site::find(std::string_view path) const {
    const auto found = std::find_if(assets_.begin(), assets_.end(), [&](const Asset& a) { return a.path == path; });
    return found == assets_.end() ? nullptr : &*found;
}

}  // namespace cathedral::server
