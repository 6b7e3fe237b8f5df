#include "tools/connect/tls.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <cstdlib>

#include "base/input_error.hpp"
#include "tools/connect/address.hpp"

namespace cathedral::connect {

namespace {

// A static program runs on systems that keep their certificates elsewhere than the one that built it.
void trust_system(SSL_CTX* context) {
    SSL_CTX_set_default_verify_paths(context);
    if (std::getenv("SSL_CERT_FILE") != nullptr || std::getenv("SSL_CERT_DIR") != nullptr) return;
    for (const char* bundle : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                               "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"})
        if (SSL_CTX_load_verify_locations(context, bundle, nullptr) == 1) return;
}

bool expect_host(SSL* session, const std::string& host) {
    if (is_ip_address(host)) return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1;
    SSL_set_hostflags(session, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS | X509_CHECK_FLAG_NEVER_CHECK_SUBJECT);
    return SSL_set1_host(session, host.c_str()) == 1 && SSL_set_tlsext_host_name(session, host.c_str()) == 1;
}

}  // namespace

Trust::Trust(const std::optional<std::string>& authorities_file) {
    // The system's configuration may name modules, which a static program can't load.
    OPENSSL_init_ssl(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
    context_.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    if (!context_) throw std::runtime_error("can't start OpenSSL");
    SSL_CTX_set_min_proto_version(context_.get(), TLS1_2_VERSION);
    SSL_CTX_set_verify(context_.get(), SSL_VERIFY_PEER, nullptr);
    if (!authorities_file)
        trust_system(context_.get());
    else if (SSL_CTX_load_verify_locations(context_.get(), authorities_file->c_str(), nullptr) != 1)
        throw InputError("can't read a PEM certificate from " + *authorities_file);
}

TlsSession Trust::session_for(const std::string& host, int socket) const {
    TlsSession session(SSL_new(context_.get()), SSL_free);
    if (!session || !expect_host(session.get(), host) || SSL_set_fd(session.get(), socket) != 1)
        throw std::runtime_error("can't start TLS for " + host);
    return session;
}

std::string tls_failure(const TlsSession& session) {
    if (const long verdict = SSL_get_verify_result(session.get()); verdict != X509_V_OK) {
        const bool is_for_another =
            verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH;
        if (is_for_another) return "its certificate is for another host";
        return std::string("its certificate is not trusted (") + X509_verify_cert_error_string(verdict) +
               "); --ca names an authority of your own";
    }
    const unsigned long error = ERR_peek_error();
    if (ERR_GET_REASON(error) == SSL_R_WRONG_VERSION_NUMBER) return "it doesn't speak TLS on that port";
    const char* reason = ERR_reason_error_string(error);
    return reason == nullptr ? "the connection was closed" : std::string("TLS failed: ") + reason;
}

}  // namespace cathedral::connect
